leeward_library(layering leeward::document)
