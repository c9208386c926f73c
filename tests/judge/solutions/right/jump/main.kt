fun main() {
    val n = readLine()!!.toInt()
    val dp = Array(n + 9) { LongArray(n + 9) }
    dp[0][0] = 1
    for (i in 0 until n) {
        readLine()!!.split(" ").map { it.toInt() }.forEachIndexed { j, k ->
            if (k > 0) {
                dp[i + k][j] += dp[i][j]
                dp[i][j + k] += dp[i][j]
            }
        }
    }
    print(dp[n - 1][n - 1])
}
