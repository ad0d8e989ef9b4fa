leeward_library(analysis leeward::campaign leeward::battle)
