package predictorder.analyzer.node.support;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Resources;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Members;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.UnknownType;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;
import predictorder.analyzer.value.unknown.Unknown;

/**
 * The members that one of Node's objects really has, by major version. Each list is a resource {@code node-api/fs.txt}
 * of words such as {@code watch()>14<23}: a function, there from Node 14, gone from Node 23. Braces in
 * place of the parentheses mark an object, and a tilde marks a member that cannot be imported by name.
 */
public final class ApiCatalog {
    private static final Map<String, ApiCatalog> LOADED = new ConcurrentHashMap<>();

    private final Map<String, Member> members = new LinkedHashMap<>();

    private record Member(JsString key, boolean isFunction, boolean isObject, boolean isExport, int added, int removed)
            implements Constant {
        boolean existsOn(JsRuntime runtime) {
            return added <= runtime.major() && runtime.major() < removed;
        }

        Value standIn(Realm realm, String prefix) {
            String name = key.toStr();
            if (isFunction) {
                return Unmodelled.function(realm, prefix + name);
            }
            return isObject
                    ? Unmodelled.object(realm, prefix + name)
                    : Unknown.of(realm, UnknownType.ANY, prefix + name);
        }
    }

    ApiCatalog(String text) {
        char[] letters = text.toCharArray();
        int at = 0;
        while (at < letters.length) {
            at = letters[at] <= ' ' ? at + 1 : readWord(letters, at);
        }
    }

    /** Returns where the word ends. It looks at each letter once, since a cold JVM runs this for every quiz. */
    private int readWord(char[] letters, int start) {
        int end = start;
        int endOfName = -1;
        while (end < letters.length && letters[end] > ' ') {
            char letter = letters[end];
            if (endOfName < 0 && (letter == '(' || letter == '{' || letter == '<' || letter == '>' || letter == '~')) {
                endOfName = end;
            }
            end++;
        }
        String name = new String(letters, start, (endOfName < 0 ? end : endOfName) - start);
        String marks = endOfName < 0 ? "" : new String(letters, endOfName, end - endOfName);
        members.put(
                name,
                new Member(
                        JsString.of(name),
                        marks.indexOf('(') >= 0,
                        marks.indexOf('{') >= 0,
                        marks.indexOf('~') < 0,
                        majorAfter(marks, '>', 0),
                        majorAfter(marks, '<', 99)));
        return end;
    }

    private static int majorAfter(String marks, char sign, int fallback) {
        int at = marks.indexOf(sign);
        return at < 0 ? fallback : Integer.parseInt(marks, at + 1, at + 3, 10);
    }

    /** The list for a module such as "fs/promises", or for "globals", "modules" or "Buffer.prototype". */
    public static ApiCatalog of(String owner) {
        return LOADED.computeIfAbsent(owner, absent -> new ApiCatalog(Resources.text(resourceOf(absent))));
    }

    public static boolean covers(String owner) {
        return Resources.exists(resourceOf(owner));
    }

    private static String resourceOf(String owner) {
        return "/node-api/" + owner.replace('/', '.') + ".txt";
    }

    public boolean has(String name, JsRuntime runtime) {
        Member member = members.get(name);
        return member != null && member.existsOn(runtime);
    }

    boolean isFunction(String name) {
        return Objects.requireNonNull(members.get(name)).isFunction;
    }

    public List<String> names(JsRuntime runtime) {
        List<String> names = new ArrayList<>();
        for (String name : members.keySet()) {
            if (has(name, runtime)) {
                names.add(name);
            }
        }
        return names;
    }

    /** The names that an ES module can import. */
    public List<String> exportedNames(JsRuntime runtime) {
        List<String> names = names(runtime);
        names.removeIf(name -> !Objects.requireNonNull(members.get(name)).isExport);
        return names;
    }

    /**
     * Makes a modelled object agree with the run's version: removes what that version lacks, and adds whatever else it
     * has as unmodelled, or as unknown if it is a primitive.
     * The prefix, such as "fs.", goes before those names in reports.
     */
    public void complete(Realm realm, Members target, String prefix) {
        // Shared by all gaps, which leaves fingerprints less to visit in each.
        Function<Member, Value> standIn = member -> member.standIn(realm, prefix);
        for (Member member : members.values()) {
            if (!member.existsOn(realm.run.runtime)) {
                target.target().delete(member.key);
            } else if (!target.target().hasOwn(member.key)) {
                target.lazy(member.key, () -> standIn.apply(member));
            }
        }
    }
}
