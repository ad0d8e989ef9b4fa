leeward_library(battle_terminal leeward::terminal)
