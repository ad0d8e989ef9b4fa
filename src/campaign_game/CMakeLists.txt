leeward_library(campaign_game leeward::session leeward::scenario leeward::narration leeward::ai leeward::adviser
                leeward::background)
