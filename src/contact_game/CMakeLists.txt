leeward_library(contact_game leeward::campaign_game leeward::battle_game leeward::contact)
