leeward_library(solver leeward::campaign leeward::ai)
