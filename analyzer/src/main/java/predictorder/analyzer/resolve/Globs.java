package predictorder.analyzer.resolve;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/** The wildcards of tsconfig.json: {@code ?} and {@code *} within a name, and {@code **} for any folders. */
final class Globs {
    private Globs() {}

    /** Whether an absolute pattern names a file, or a folder above it. */
    static boolean covers(String pattern, Path file) {
        List<String> names = namesIn(file.toString());
        // The numbers of leading names that the pattern so far can stand for.
        BitSet reached = new BitSet();
        reached.set(0);
        for (String part : namesIn(pattern)) {
            BitSet next = new BitSet();
            for (int at = reached.nextSetBit(0); at >= 0 && at < names.size(); at = reached.nextSetBit(at + 1)) {
                if (part.equals("**")) {
                    next.set(at, names.size());
                } else if (matches(part, names.get(at))) {
                    next.set(at + 1);
                }
            }
            reached = next;
        }
        return !reached.isEmpty();
    }

    private static List<String> namesIn(String path) {
        List<String> names = new ArrayList<>();
        for (String name : path.replace('\\', '/').split("/", -1)) {
            if (name.equals("..") && !names.isEmpty()) {
                names.remove(names.size() - 1);
            } else if (!name.isEmpty() && !name.equals(".")) {
                names.add(name);
            }
        }
        return names;
    }

    private static boolean matches(String part, String name) {
        BitSet reached = new BitSet();
        reached.set(0);
        for (int i = 0; i < part.length(); i++) {
            char c = part.charAt(i);
            BitSet next = new BitSet();
            for (int at = reached.nextSetBit(0); at >= 0; at = reached.nextSetBit(at + 1)) {
                if (c == '*') {
                    next.set(at, name.length() + 1);
                } else if (at < name.length() && (c == '?' || c == name.charAt(at))) {
                    next.set(at + 1);
                }
            }
            reached = next;
        }
        return reached.get(name.length());
    }
}
