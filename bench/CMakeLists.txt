find_package(benchmark REQUIRED)
file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(engine_bench EXCLUDE_FROM_ALL ${sources})
target_link_libraries(engine_bench PRIVATE leeward::scenario leeward::simulation leeward::battle_scenario leeward::battle_ai
                                           benchmark::benchmark_main)
