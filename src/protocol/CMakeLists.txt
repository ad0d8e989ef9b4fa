leeward_library(protocol leeward::games)
