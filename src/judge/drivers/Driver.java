package pathcount.driver;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.StringJoiner;

/**
 * Calls a Java or Kotlin solution. Arguments: the folder of classes, the method, and a letter for
 * each parameter: i for an integer, t for a table and s for strings.
 */
public final class Driver {
  private static OutputStream replies;
  private static InputStream prompts;

  public static void main(String[] words) throws IOException, ClassNotFoundException {
    Method method = find(new File(words[0]), "", Driver.class.getClassLoader(), words[1], words[2]);
    if (method == null) {
      reply("missing");
      return;
    }
    if (words[1].equals("main")) {
      try {
        call(method, "strings 0");
      } catch (Throwable error) {
        printError(error);
        System.exit(1);
      }
      return;
    }
    for (String request; (request = nextRequest()) != null; ) {
      try {
        reply("answer ".concat(call(method, request)));
      } catch (Throwable error) {
        printError(error);
        reply("error");
      }
    }
  }

  static String nextRequest() throws IOException {
    if (prompts == null) {
      prompts =
          new FileInputStream(System.getenv().getOrDefault("PATHCOUNT_PROMPTS", "/dev/fd/3"));
      reply("ready");
    }
    return prompts.read() < 0
        ? null
        : new String(Files.readAllBytes(Paths.get("../request.txt")), StandardCharsets.UTF_8);
  }

  static void reply(String line) throws IOException {
    if (replies == null) {
      replies =
          new FileOutputStream(System.getenv().getOrDefault("PATHCOUNT_REPLIES", "/dev/fd/4"));
    }
    System.out.flush();
    replies.write(line.replace('\n', ' ').concat("\n").getBytes(StandardCharsets.UTF_8));
  }

  /** A class with the judge's own name is preferred, and then the first in order. */
  static Method find(File folder, String prefix, ClassLoader loader, String name, String kinds)
      throws ClassNotFoundException {
    String[] files = folder.list();
    Arrays.sort(files);
    Method found = null;
    for (String file : files) {
      String path = prefix.concat(file);
      Method method = null;
      if (file.endsWith(".class")) {
        method = find(Class.forName(path.substring(0, path.length() - 6), false, loader), name, kinds);
      } else if (new File(folder, file).isDirectory() && !path.equals("pathcount")) {
        method = find(new File(folder, file), path.concat("."), loader, name, kinds);
      }
      boolean isUsual = file.equals(name.equals("main") ? "Main.class" : "Solution.class");
      found = method != null && (found == null || isUsual) ? method : found;
    }
    return found;
  }

  private static Method find(Class<?> owner, String name, String kinds) {
    for (Method method : owner.getDeclaredMethods()) {
      Class<?>[] types = method.getParameterTypes();
      boolean fits = method.getName().equals(name) && types.length == kinds.length();
      for (int at = 0; fits && at < types.length; at++) {
        char kind = kinds.charAt(at);
        Class<?> plain = kind == 'i' ? int.class : kind == 't' ? int[][].class : String[].class;
        fits = types[at] == plain || (kind != 'i' && types[at] == List.class);
      }
      if (fits && !Modifier.isAbstract(method.getModifiers())) {
        method.setAccessible(true);
        return method;
      }
    }
    return null;
  }

  static String call(Method method, String request) throws Throwable {
    Object[] arguments = parseArguments(request, method.getParameterTypes());
    try {
      boolean isStatic = Modifier.isStatic(method.getModifiers());
      Object value = method.invoke(isStatic ? null : receiver(method.getDeclaringClass()), arguments);
      return describe(value);
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }

  private static String describe(Object value) {
    if (value instanceof CharSequence) {
      return "'".concat(value.toString()).concat("'");
    }
    Object items = value instanceof Collection ? ((Collection<?>) value).toArray() : value;
    if (items == null || !items.getClass().isArray()) {
      return String.valueOf(value);
    }
    StringJoiner list = new StringJoiner(",", "[", "]");
    for (int at = 0; at < Array.getLength(items); at++) {
      list.add(describe(Array.get(items, at)));
    }
    return list.toString();
  }

  /** Each call gets a new object, as on the judge, except from a Kotlin object or companion. */
  private static Object receiver(Class<?> type) throws ReflectiveOperationException {
    Class<?> outer = type.getEnclosingClass();
    for (Class<?> holder : new Class<?>[] {type, outer == null ? type : outer}) {
      for (Field field : holder.getDeclaredFields()) {
        int modifiers = field.getModifiers();
        if (field.getType() == type && Modifier.isStatic(modifiers) && Modifier.isFinal(modifiers)) {
          field.setAccessible(true);
          return field.get(null);
        }
      }
    }
    boolean isInner = outer != null && !Modifier.isStatic(type.getModifiers());
    Constructor<?> constructor =
        isInner ? type.getDeclaredConstructor(outer) : type.getDeclaredConstructor();
    constructor.setAccessible(true);
    return isInner ? constructor.newInstance(receiver(outer)) : constructor.newInstance();
  }

  private static Object[] parseArguments(String request, Class<?>[] types) {
    String[] lines = request.split("\n", -1);
    Object[] arguments = new Object[types.length];
    for (int at = 0, line = 0; at < types.length; at++) {
      String[] header = lines[line++].split(" ");
      int number = Integer.parseInt(header[1]);
      if (header[0].equals("integer")) {
        arguments[at] = number;
        continue;
      }
      String[] rows = Arrays.copyOfRange(lines, line, line += number);
      boolean asList = types[at] == List.class;
      if (header[0].equals("strings")) {
        arguments[at] = asList ? new ArrayList<>(Arrays.asList(rows)) : rows;
      } else {
        arguments[at] = asList ? listsOf(tableOf(rows)) : tableOf(rows);
      }
    }
    return arguments;
  }

  private static int[][] tableOf(String[] rows) {
    int[][] table = new int[rows.length][];
    for (int row = 0; row < rows.length; row++) {
      String[] fields = rows[row].isEmpty() ? new String[0] : rows[row].split(" ");
      table[row] = new int[fields.length];
      for (int at = 0; at < fields.length; at++) {
        table[row][at] = Integer.parseInt(fields[at]);
      }
    }
    return table;
  }

  private static List<List<Integer>> listsOf(int[][] table) {
    List<List<Integer>> lists = new ArrayList<>();
    for (int[] row : table) {
      List<Integer> list = new ArrayList<>();
      for (int value : row) {
        list.add(value);
      }
      lists.add(list);
    }
    return lists;
  }

  private static void printError(Throwable error) {
    Throwable cause = error.getCause() == null ? error : error.getCause();
    StackTraceElement[] frames = cause.getStackTrace();
    cause.setStackTrace(Arrays.copyOf(frames, Math.min(frames.length, 12)));
    cause.printStackTrace();
  }
}
