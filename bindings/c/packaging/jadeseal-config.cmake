# Defines jadeseal::jadeseal, the shared library, and jadeseal::static.
if(TARGET jadeseal::jadeseal)
  return()
endif()

get_filename_component(_jadeseal_prefix "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)

add_library(jadeseal::jadeseal SHARED IMPORTED)
set_target_properties(jadeseal::jadeseal PROPERTIES
  IMPORTED_LOCATION "${_jadeseal_prefix}/lib/libjadeseal.so.0"
  IMPORTED_SONAME libjadeseal.so.0
  INTERFACE_INCLUDE_DIRECTORIES "${_jadeseal_prefix}/include")

add_library(jadeseal::static STATIC IMPORTED)
set_target_properties(jadeseal::static PROPERTIES
  IMPORTED_LOCATION "${_jadeseal_prefix}/lib/libjadeseal.a"
  INTERFACE_INCLUDE_DIRECTORIES "${_jadeseal_prefix}/include"
  INTERFACE_LINK_LIBRARIES "pthread;dl;m")

unset(_jadeseal_prefix)
