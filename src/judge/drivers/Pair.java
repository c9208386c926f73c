package pathcount.imports;

import java.util.AbstractMap;

/** The pair that LeetCode's judge gives every solution. */
public class Pair<K, V> extends AbstractMap.SimpleImmutableEntry<K, V> {
  public Pair(K key, V value) {
    super(key, value);
  }
}
