leeward_library(battle_ai leeward::battle)
