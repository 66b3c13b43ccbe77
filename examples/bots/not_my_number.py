# Not My Number by halving, which is good but not the best. See what it costs:
#     arcade check not-my-number --with python3 not_my_number.py --range 30
low, high = map(int, input().split())
print((low + high) // 2)
