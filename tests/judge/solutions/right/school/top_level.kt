package practice.dp

fun solution(m: Int, n: Int, puddles: Array<IntArray>): Int {
    val row = IntArray(m + 1)
    row[1] = 1
    for (y in 1..n) for (x in 1..m) {
        row[x] = if (puddles.any { it[0] == x && it[1] == y }) 0 else (row[x] + row[x - 1]) % 1_000_000_007
    }
    return row[m]
}

fun main() {
    println(solution(4, 3, arrayOf(intArrayOf(2, 2))))
}
