# Use: set(JADESEAL_TINY_CURVE SM2), add_subdirectory(this folder), then link jadeseal::tiny.
cmake_minimum_required(VERSION 3.21)
project(jadeseal_tiny LANGUAGES C)

set(JADESEAL_TINY_CURVE "" CACHE STRING "The curve: P256 or SM2")
option(JADESEAL_TINY_FAST "Trade flash and stack for speed" OFF)
option(JADESEAL_TINY_HARDENED "Randomise coordinates and compute everything twice" OFF)
option(JADESEAL_TINY_MUL32 "32x32-bit multiplication takes constant time on this core" OFF)
option(JADESEAL_TINY_NO_ASM "Use no inline assembly" OFF)
option(JADESEAL_TINY_HASH "Hedge nonces with jst_hash, which the firmware supplies" OFF)
option(JADESEAL_TINY_NO_HEDGE "Take nonces straight from jst_random, for known-answer tests" OFF)

if(NOT JADESEAL_TINY_CURVE MATCHES "^(P256|SM2)$")
  message(FATAL_ERROR "Set JADESEAL_TINY_CURVE to P256 or SM2, not '${JADESEAL_TINY_CURVE}'")
endif()

add_library(jadeseal_tiny STATIC jadeseal_tiny.c)
add_library(jadeseal::tiny ALIAS jadeseal_tiny)
if(JADESEAL_TINY_CURVE STREQUAL "SM2")
  # As a member of the archive, it costs nothing unless it is called.
  target_sources(jadeseal_tiny PRIVATE jadeseal_tiny_sm2.c)
endif()

target_include_directories(jadeseal_tiny PUBLIC "${CMAKE_CURRENT_SOURCE_DIR}")
target_compile_features(jadeseal_tiny PUBLIC c_std_99)
target_compile_definitions(jadeseal_tiny PUBLIC JADESEAL_TINY_${JADESEAL_TINY_CURVE})
foreach(name FAST HARDENED MUL32 NO_ASM HASH NO_HEDGE)
  if(JADESEAL_TINY_${name})
    target_compile_definitions(jadeseal_tiny PUBLIC JADESEAL_TINY_${name})
  endif()
endforeach()
# Lets --gc-sections drop unused functions, and with them the need for jst_random.
target_compile_options(jadeseal_tiny
  PRIVATE "$<$<C_COMPILER_ID:GNU,Clang>:-ffunction-sections;-fdata-sections>")
