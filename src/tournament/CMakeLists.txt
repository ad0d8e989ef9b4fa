leeward_library(tournament leeward::simulation leeward::protocol)
