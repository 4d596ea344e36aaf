cmake_minimum_required(VERSION 3.16)
project(exchange C)

find_package(jadeseal 0.1 REQUIRED)

# An expression keeps Visual Studio from adding a folder of its own.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "$<1:${CMAKE_BINARY_DIR}>")
add_executable(shared exchange.c)
target_link_libraries(shared PRIVATE jadeseal::jadeseal)

if(NOT WIN32)
  add_executable(static exchange.c)
  target_link_libraries(static PRIVATE jadeseal::static)
endif()
