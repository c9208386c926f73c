class Solution {
    private val down = IntArray(500)

    fun solution(m: Int, n: Int, cityMap: Array<IntArray>): Int {
        down[0] = 1
        for (i in 0 until m) {
            var right = 0
            for (j in 0 until n) {
                if (cityMap[i][j] == 2) continue
                right = if (cityMap[i][j] == 1) 0 else (right + down[j]) % 20170805
                down[j] = right
            }
        }
        return down[n - 1]
    }
}
