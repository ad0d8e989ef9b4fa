leeward_library(battle leeward::tabletop)
