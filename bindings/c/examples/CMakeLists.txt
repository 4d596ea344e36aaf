cmake_minimum_required(VERSION 3.16)
project(tour C)

find_package(jadeseal 0.1 REQUIRED)

add_executable(tour tour.c)
target_link_libraries(tour PRIVATE jadeseal::jadeseal)

add_executable(tour_static tour.c)
target_link_libraries(tour_static PRIVATE jadeseal::static)
