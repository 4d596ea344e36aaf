# Defines jadeseal::jadeseal, the shared library, and except on Windows jadeseal::static.
if(TARGET jadeseal::jadeseal)
  return()
endif()

get_filename_component(_jadeseal_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(jadeseal::jadeseal SHARED IMPORTED)
set_target_properties(jadeseal::jadeseal PROPERTIES
  INTERFACE_INCLUDE_DIRECTORIES "${_jadeseal_prefix}/include")
if(WIN32)
  set_target_properties(jadeseal::jadeseal PROPERTIES
    IMPORTED_LOCATION "${_jadeseal_prefix}/bin/jadeseal.dll"
    IMPORTED_IMPLIB "${_jadeseal_prefix}/lib/jadeseal.lib")
elseif(APPLE)
  set_target_properties(jadeseal::jadeseal PROPERTIES
    IMPORTED_LOCATION "${_jadeseal_prefix}/lib/libjadeseal.0.dylib"
    IMPORTED_SONAME @rpath/libjadeseal.0.dylib)
else()
  set_target_properties(jadeseal::jadeseal PROPERTIES
    IMPORTED_LOCATION "${_jadeseal_prefix}/lib/libjadeseal.so.0"
    IMPORTED_SONAME libjadeseal.so.0)
endif()

if(NOT WIN32)
  add_library(jadeseal::static STATIC IMPORTED)
  set_target_properties(jadeseal::static PROPERTIES
    IMPORTED_LOCATION "${_jadeseal_prefix}/lib/libjadeseal.a"
    INTERFACE_INCLUDE_DIRECTORIES "${_jadeseal_prefix}/include"
    INTERFACE_LINK_LIBRARIES "pthread;dl;m")
endif()

unset(_jadeseal_prefix)
