leeward_library(contact leeward::narration leeward::battle_scenario leeward::battle_ai)
