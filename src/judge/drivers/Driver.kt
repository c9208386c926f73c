// Calls a Kotlin solution. Arguments: the function, its arity (0 for main), and the classes.
// It keeps to Kotlin 1.3, which Debian ships.
@file:JvmName("Driver")

package pathcount.driver

import java.io.File
import java.io.FileInputStream
import java.io.FileOutputStream
import java.lang.reflect.InvocationTargetException
import java.lang.reflect.Method
import java.lang.reflect.Modifier

private val replies = FileOutputStream("/dev/fd/4")

private fun reply(line: String) = replies.write((line.replace('\n', ' ') + "\n").toByteArray())

private fun find(name: String, arity: Int, classes: List<String>): Method? {
    val last: Class<*> = if (arity == 0) Array<String>::class.java else Array<IntArray>::class.java
    val types = List<Class<*>>(maxOf(arity - 1, 0)) { Integer.TYPE } + last
    val loader = Thread.currentThread().contextClassLoader
    return classes
        .flatMap { Class.forName(it, false, loader).declaredMethods.asList() }
        .firstOrNull {
            it.name == name && !Modifier.isAbstract(it.modifiers) &&
                it.parameterTypes.asList() == types
        }
}

/** An `object` or a companion is the same for every call. A class is made anew, as on the judge. */
private fun receiver(type: Class<*>): Any {
    val fields = type.declaredFields.asList() + type.enclosingClass?.declaredFields.orEmpty()
    val single = fields.firstOrNull { it.type == type && Modifier.isStatic(it.modifiers) }
    return single?.apply { isAccessible = true }?.get(null)
        ?: type.getDeclaredConstructor().apply { isAccessible = true }.newInstance()
}

private fun call(method: Method, arguments: Array<Any>): Any? =
    try {
        val isStatic = Modifier.isStatic(method.modifiers)
        method.invoke(if (isStatic) null else receiver(method.declaringClass), *arguments)
    } catch (wrapper: InvocationTargetException) {
        throw wrapper.targetException
    }

private fun readArguments(): Array<Any> {
    val lines = File("../call.txt").readLines().map { line ->
        if (line.isEmpty()) IntArray(0) else line.split(' ').map { it.toInt() }.toIntArray()
    }
    return Array(lines[0].size + 1) {
        if (it < lines[0].size) lines[0][it] else lines.drop(1).toTypedArray()
    }
}

private fun printError(error: Throwable) {
    val cause = error.cause ?: error
    System.err.println(cause)
    cause.stackTrace.take(8).forEach { System.err.println("\tat $it") }
}

fun main(words: Array<String>) {
    val arity = words[1].toInt()
    val method = find(words[0], arity, words.drop(2)) ?: return reply("missing")
    method.isAccessible = true
    if (arity == 0) {
        try {
            call(method, arrayOf<Any>(emptyArray<String>()))
        } catch (error: Throwable) {
            printError(error)
            System.exit(1)
        }
        return
    }
    reply("ready")
    val prompts = FileInputStream("/dev/fd/3")
    while (prompts.read() >= 0) {
        val arguments = readArguments()
        try {
            reply("answer " + call(method, arguments))
        } catch (error: Throwable) {
            printError(error)
            reply("error")
        }
    }
}
