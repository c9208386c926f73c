package pathcount.driver;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.PrintStream;
import java.net.URL;
import java.net.URLClassLoader;

/** Runs candidates for a repair. Its arguments are those of Driver. */
public final class Trial {
  private static long steps;

  /** Thrown when the candidate has used up its steps. */
  private static final class Runaway extends Error {}

  public static boolean pathcount_step() {
    if (--steps < 0) {
      throw new Runaway();
    }
    return false;
  }

  public static void main(String[] words) throws IOException {
    System.setErr(new PrintStream(new ByteArrayOutputStream()));
    for (String request; (request = Driver.nextRequest()) != null; ) {
      String[] parts = request.split("\0");
      StringBuilder fields = new StringBuilder();
      for (int at = 1; at < parts.length - 1; at++) {
        steps = Long.parseLong(parts[0]);
        try {
          String answer = run(words, parts[parts.length - 1], parts[at]);
          fields.append('=').append(answer.replace('\t', ' ')).append('\t');
        } catch (Runaway | StackOverflowError | OutOfMemoryError endless) {
          break;
        } catch (Throwable error) {
          fields.append("!\t");
        }
      }
      Driver.reply(fields.toString());
    }
  }

  /** A loader of its own gives each run fresh static fields. */
  private static String run(String[] words, String candidate, String input) throws Throwable {
    ByteArrayOutputStream printed = new ByteArrayOutputStream();
    System.setIn(new ByteArrayInputStream(input.getBytes()));
    System.setOut(new PrintStream(printed, true));
    File classes = new File(words[0]);
    boolean isProgram = words[1].equals("main");
    try (URLClassLoader loader = new URLClassLoader(new URL[] {classes.toURI().toURL()})) {
      String answer =
          Driver.call(
              Driver.find(new File(classes, candidate), candidate + ".", loader, words[1], words[2]),
              isProgram ? "strings 0" : input);
      return isProgram ? printed.toString().substring(0, Math.min(printed.size(), 4000)) : answer;
    }
  }
}
