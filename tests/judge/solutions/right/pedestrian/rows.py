def solution(m, n, city_map):
    down = [1] + [0] * (n - 1)
    for row in city_map:
        right = 0
        for j, sign in enumerate(row):
            if sign == 0:
                right = down[j] = (right + down[j]) % 20170805
            elif sign == 1:
                right = down[j] = 0
    return down[-1]
