package pathcount.driver;

import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;

/** Calls a Java solution. Arguments: the method, its arity (0 for main), and the classes. */
public final class Driver {
  public static void main(String[] words) throws IOException, ClassNotFoundException {
    int arity = Integer.parseInt(words[1]);
    Method method = find(words, parameters(arity));
    OutputStream replies = new FileOutputStream("/dev/fd/4");
    if (method == null) {
      reply(replies, "missing");
      return;
    }
    method.setAccessible(true);
    if (arity == 0) {
      try {
        call(method, new Object[] {new String[0]});
      } catch (Throwable error) {
        printError(error);
        System.exit(1);
      }
      return;
    }
    reply(replies, "ready");
    InputStream prompts = new FileInputStream("/dev/fd/3");
    while (prompts.read() >= 0) {
      Object[] arguments = readArguments(arity);
      try {
        reply(replies, "answer ".concat(String.valueOf(call(method, arguments))));
      } catch (Throwable error) {
        printError(error);
        reply(replies, "error");
      }
    }
  }

  private static Class<?>[] parameters(int arity) {
    Class<?>[] types = new Class<?>[Math.max(arity, 1)];
    Arrays.fill(types, int.class);
    types[types.length - 1] = arity == 0 ? String[].class : int[][].class;
    return types;
  }

  private static Method find(String[] words, Class<?>[] types) throws ClassNotFoundException {
    for (String name : Arrays.copyOfRange(words, 2, words.length)) {
      for (Method method :
          Class.forName(name, false, Driver.class.getClassLoader()).getDeclaredMethods()) {
        if (method.getName().equals(words[0])
            && !Modifier.isAbstract(method.getModifiers())
            && Arrays.equals(method.getParameterTypes(), types)) {
          return method;
        }
      }
    }
    return null;
  }

  /** Each call gets a new object, as on the judge, so only static fields outlive it. */
  private static Object call(Method method, Object[] arguments) throws Throwable {
    try {
      boolean isStatic = Modifier.isStatic(method.getModifiers());
      return method.invoke(isStatic ? null : create(method.getDeclaringClass()), arguments);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }

  private static Object create(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = type.getEnclosingClass();
    boolean isInner = outer != null && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(create(outer)) : constructor.newInstance();
  }

  private static Object[] readArguments(int arity) throws IOException {
    List<String> lines = Files.readAllLines(Paths.get("../call.txt"));
    int[] sizes = numbers(lines.get(0));
    int[][] table = new int[lines.size() - 1][];
    for (int row = 0; row < table.length; row++) {
      table[row] = numbers(lines.get(row + 1));
    }
    Object[] arguments = new Object[arity];
    for (int at = 0; at < arity; at++) {
      arguments[at] = at < sizes.length ? (Object) sizes[at] : table;
    }
    return arguments;
  }

  private static int[] numbers(String line) {
    String[] fields = line.isEmpty() ? new String[0] : line.split(" ");
    int[] numbers = new int[fields.length];
    for (int at = 0; at < fields.length; at++) {
      numbers[at] = Integer.parseInt(fields[at]);
    }
    return numbers;
  }

  private static void printError(Throwable error) {
    Throwable cause = error.getCause() == null ? error : error.getCause();
    StackTraceElement[] frames = cause.getStackTrace();
    cause.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, 8)));
    cause.printStackTrace();
  }

  private static void reply(OutputStream replies, String line) throws IOException {
    replies.write(line.replace('\n', ' ').concat("\n").getBytes(StandardCharsets.UTF_8));
  }
}
