leeward_library(scenario leeward::campaign leeward::layering leeward::gazetteer leeward::atlas)
