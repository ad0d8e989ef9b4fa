cmake_minimum_required(VERSION 3.25)
project(Leeward VERSION 0.1.0 LANGUAGES CXX)

option(LEEWARD_TESTS "Build the tests and benchmarks" OFF)
set(LEEWARD_CLIENT_DIR "${PROJECT_SOURCE_DIR}/build/web" CACHE PATH "The built browser client, to embed")

include(cmake/Targets.cmake)
include(cmake/Dependencies.cmake)

# One target a folder, so the linker refuses a dependency that points away from core.
set(engine core assets text document layering geo atlas campaign gazetteer scenario narration ai analysis session campaign_game
           tabletop battle battle_scenario battle_ai games)
set(native_only store api server terminal cli)
foreach(folder ${engine})
  add_subdirectory(src/${folder})
endforeach()
foreach(folder geo campaign ai analysis tabletop battle battle_scenario battle_ai)
  leeward_always_optimise(${folder})
endforeach()
if(NOT EMSCRIPTEN)
  foreach(folder ${native_only})
    add_subdirectory(src/${folder})
  endforeach()
endif()

if(LEEWARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
  if(NOT EMSCRIPTEN)
    add_subdirectory(bench)
  endif()
endif()
