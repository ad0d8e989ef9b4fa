leeward_library(battle_narration leeward::battle leeward::document)
