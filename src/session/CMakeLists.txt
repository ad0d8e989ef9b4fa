leeward_library(session leeward::document leeward::secrets)
