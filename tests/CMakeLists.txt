# A change to the rules, the opponents, the data or the chronicle changes this. Run `signature` for the new one.
set(signature c8b79534b5883d73)
add_executable(signature portability/signature.cpp)
target_link_libraries(signature PRIVATE leeward::games)
# Node is named outright, because Emscripten would pass it a flag that Node 20 refuses.
add_test(NAME signature COMMAND $<$<BOOL:${EMSCRIPTEN}>:node> $<TARGET_FILE:signature> COMMAND_EXPAND_LISTS)
set_tests_properties(signature PROPERTIES PASS_REGULAR_EXPRESSION "signature ${signature}")
if(EMSCRIPTEN)
  # A single file, because this Emscripten's loader mistakes Node's fetch for a browser's. It is CommonJS.
  target_link_options(signature PRIVATE -sSINGLE_FILE -sALLOW_MEMORY_GROWTH -sWASM_ASYNC_COMPILATION=0)
  file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/package.json "{\"type\": \"commonjs\"}\n")
  return()
endif()

find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
find_package(SQLiteCpp REQUIRED)

# Makes one test program from a folder's sources, or in a merged build adds them to the only one.
# The other arguments are what it depends on.
function(leeward_tests folder)
  set(name ${folder})
  set(parts 2)
  if(LEEWARD_MERGED)
    set(name all)
    set(parts 7)
  endif()
  if(NOT TARGET ${name}_tests)
    add_executable(${name}_tests)
    target_include_directories(${name}_tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR})
    target_compile_definitions(${name}_tests PRIVATE LEEWARD_FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
    target_link_libraries(${name}_tests PRIVATE GTest::gmock GTest::gtest_main rapidcheck)
    # Optimising the tests' own code costs far more time than it saves.
    target_compile_options(${name}_tests PRIVATE -O0)
    # In parts, so that the cores finish together.
    foreach(part RANGE 1 ${parts})
      math(EXPR index "${part} - 1")
      add_test(NAME ${name}_${part} COMMAND ${name}_tests --gtest_brief=1)
      set_tests_properties(${name}_${part} PROPERTIES
                           ENVIRONMENT "RC_PARAMS=seed=1796;GTEST_TOTAL_SHARDS=${parts};GTEST_SHARD_INDEX=${index}")
    endforeach()
  endif()
  file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  target_sources(${name}_tests PRIVATE ${sources})
  target_link_libraries(${name}_tests PRIVATE ${ARGN})
endfunction()

leeward_tests(geo leeward::atlas)
leeward_tests(campaign leeward::scenario leeward::ai leeward::analysis)
leeward_tests(analysis leeward::analysis leeward::simulation leeward::games)
leeward_tests(input leeward::scenario leeward::battle_scenario)
leeward_tests(session leeward::api SQLiteCpp)
leeward_tests(adviser leeward::api)
leeward_tests(battle leeward::battle_scenario leeward::battle_ai)
leeward_tests(battle_ai leeward::battle_scenario leeward::battle_ai)
if(NOT LEEWARD_MERGED)
  target_sources(battle_ai_tests PRIVATE battle/field.cpp)
endif()
leeward_tests(solver leeward::solver leeward::simulation leeward::scenario)
