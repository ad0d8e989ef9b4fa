leeward_library(battle_scenario leeward::battle leeward::layering)
