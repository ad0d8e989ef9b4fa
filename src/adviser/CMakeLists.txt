leeward_library(adviser leeward::solver)
