leeward_library(company leeward::contact_game)
