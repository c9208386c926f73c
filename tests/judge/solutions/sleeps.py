import time


def solution(m, n, puddles):
    time.sleep(100)
