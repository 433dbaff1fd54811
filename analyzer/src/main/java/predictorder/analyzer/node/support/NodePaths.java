package predictorder.analyzer.node.support;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Value;

/**
 * POSIX paths as text that may have unknown parts. The program's own folder is one such part, so paths inside it are
 * exact relative to one another and tell nothing about the machine. It is the working folder too.
 */
public final class NodePaths {
    public static final String PROGRAM_FOLDER = Marks.unknown(Marks.FOLDER);
    public static final String TEMPORARY_FOLDER = Marks.unknown("temporary folder");
    public static final String HOME_FOLDER = Marks.unknown("home folder");

    public static final String FILE_SCHEME = "file://";

    private final Realm realm;
    private final Map<String, Value> values = new LinkedHashMap<>();

    private NodePaths(Realm realm) {
        this.realm = realm;
    }

    /** The path as a string value. Equal paths inside a known folder give one value, so that they compare equal. */
    public static Value value(Realm realm, String path) {
        String plain = withoutScheme(path);
        int folder = folderLength(plain);
        if (folder == 0 || plain.indexOf(Marks.OPEN, folder) >= 0) {
            return realm.text(path);
        }
        return realm.part(NodePaths.class, NodePaths::new).intern(path);
    }

    private Value intern(String path) {
        return values.computeIfAbsent(path, realm::text);
    }

    public static boolean isAbsolute(String path) {
        return path.startsWith("/") || folderLength(path) > 0;
    }

    /** Whether anything is unknown about a path, other than the folder of the machine that it starts with. */
    public static boolean hasUnknownName(String path) {
        String plain = withoutScheme(path);
        return plain.indexOf(Marks.OPEN, folderLength(plain)) >= 0;
    }

    /** The length of the mark that the path starts with, if that stands for an absolute folder; else 0. */
    private static int folderLength(String path) {
        if (path.isEmpty() || path.charAt(0) != Marks.OPEN) {
            return 0;
        }
        String mark = path.substring(0, path.indexOf(Marks.CLOSE) + 1);
        String origin = mark.replace(Marks.PARENT, "");
        return List.of(PROGRAM_FOLDER, TEMPORARY_FOLDER, HOME_FOLDER).contains(origin) ? mark.length() : 0;
    }

    /** The path of a {@code file:} URL; any other text stays as it is. */
    public static String withoutScheme(String location) {
        return location.startsWith(FILE_SCHEME) ? unrooted(location.substring(FILE_SCHEME.length())) : location;
    }

    /** The {@code file:} URL of an absolute path. Its slash keeps an unknown folder from being read as a host. */
    public static String toUrl(String path) {
        return FILE_SCHEME + (path.startsWith("/") ? "" : "/") + path;
    }

    /** Drops the slash that a URL puts before an unknown folder. */
    public static String unrooted(String path) {
        return path.startsWith("/") && folderLength(path.substring(1)) > 0 ? path.substring(1) : path;
    }

    /** The way to a path from the program's folder, such as {@code ./../lib}; null if that is not known. */
    public static @Nullable String fromProgramFolder(String path) {
        String mark = path.substring(0, folderLength(path));
        if (!mark.replace(Marks.PARENT, "").equals(PROGRAM_FOLDER)) {
            return null;
        }
        int levels = (mark.length() - PROGRAM_FOLDER.length()) / Marks.PARENT.length();
        return "." + "/..".repeat(levels) + path.substring(mark.length());
    }

    /** {@code path.resolve}: absolute, normalized, with no slash at the end. It names a file uniquely. */
    public static String resolve(String... segments) {
        StringBuilder whole = new StringBuilder(PROGRAM_FOLDER);
        for (String segment : segments) {
            if (isAbsolute(segment)) {
                whole.setLength(0);
                whole.append(segment);
            } else {
                whole.append('/').append(segment);
            }
        }
        String path = normalize(whole.toString());
        return path.length() > 1 && path.endsWith("/") ? path.substring(0, path.length() - 1) : path;
    }

    /** {@code path.normalize}. A {@code ..} after an unknown name stays, since what it would remove is unknown. */
    public static String normalize(String given) {
        String path = unrooted(given);
        boolean rooted = path.startsWith("/");
        List<String> kept = new ArrayList<>();
        for (String name : names(path)) {
            String last = kept.isEmpty() ? ".." : kept.get(kept.size() - 1);
            if (name.equals("..") && !last.equals("..") && !Marks.hasUnknown(last)) {
                kept.remove(kept.size() - 1);
            } else if (name.equals("..") && folderLength(last) == last.length()) {
                kept.set(kept.size() - 1, Marks.parentOf(last));
            } else if (!name.equals(".") && !(name.equals("..") && rooted && kept.isEmpty())) {
                kept.add(name);
            }
        }
        if (kept.isEmpty() && rooted) {
            return "/";
        }
        return (rooted ? "/" : "") + (kept.isEmpty() ? "." : String.join("/", kept)) + (path.endsWith("/") ? "/" : "");
    }

    /** The non-empty names between slashes. A slash inside the description of an unknown part separates nothing. */
    public static List<String> names(String path) {
        List<String> names = new ArrayList<>();
        int start = 0;
        for (int i = 0; i <= path.length(); i++) {
            if (i == path.length() || path.charAt(i) == '/') {
                if (i > start) {
                    names.add(path.substring(start, i));
                }
                start = i + 1;
            } else if (path.charAt(i) == Marks.OPEN) {
                i = Math.max(i, path.indexOf(Marks.CLOSE, i));
            }
        }
        return names;
    }
}
