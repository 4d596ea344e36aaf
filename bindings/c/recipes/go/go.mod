module jadeseal

go 1.19
