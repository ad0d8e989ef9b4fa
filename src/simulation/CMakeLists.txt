find_package(Threads REQUIRED)
leeward_library(simulation leeward::ai leeward::battle_ai leeward::gazetteer Threads::Threads)
