# A boot loader for the BBC micro:bit (Cortex-M0) that accepts only signed updates.
cmake_minimum_required(VERSION 3.21)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER arm-none-eabi-gcc)
set(CMAKE_C_FLAGS_INIT "-mcpu=cortex-m0 -mthumb -Os")
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
project(boot LANGUAGES C)

set(VENDOR_KEY "" CACHE STRING "The output of: jadeseal pubkey KEY --format hex")
string(LENGTH "${VENDOR_KEY}" digits)
if(NOT digits EQUAL 130 OR NOT VENDOR_KEY MATCHES "^04([0-9a-fA-F]+)$")
  message(FATAL_ERROR "Set VENDOR_KEY to the 130 digits from: jadeseal pubkey KEY --format hex")
endif()
string(REGEX REPLACE "(..)" "0x\\1," key_bytes "${CMAKE_MATCH_1}")

set(JADESEAL_TINY_CURVE SM2)
option(JADESEAL_TINY_HARDENED "Verify twice, so that one glitch cannot admit a forgery" ON)
add_subdirectory(../.. tiny)

add_executable(boot.elf boot.c startup.c)
target_compile_definitions(boot.elf PRIVATE "VENDOR_KEY_BYTES=${key_bytes}")
target_link_libraries(boot.elf PRIVATE jadeseal::tiny)
target_link_options(boot.elf PRIVATE "-T${CMAKE_CURRENT_SOURCE_DIR}/board.ld"
  -nostartfiles --specs=nano.specs --specs=rdimon.specs -Wl,--gc-sections)
