leeward_library(tabletop leeward::core)
