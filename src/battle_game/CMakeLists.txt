leeward_library(battle_game leeward::session leeward::battle_narration leeward::battle_search)
