package predictorder.analyzer.node.support;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.StringTokenizer;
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

    private record Member(String name, boolean isFunction, boolean isObject, boolean isExport, int added, int removed)
            implements Constant {
        boolean existsOn(JsRuntime runtime) {
            return added <= runtime.major() && runtime.major() < removed;
        }

        Value standIn(Realm realm, String prefix) {
            if (isFunction) {
                return Unmodelled.function(realm, prefix + name);
            }
            return isObject
                    ? Unmodelled.object(realm, prefix + name)
                    : Unknown.of(realm, UnknownType.ANY, prefix + name);
        }
    }

    ApiCatalog(String text) {
        StringTokenizer words = new StringTokenizer(text);
        while (words.hasMoreTokens()) {
            String word = words.nextToken();
            String name = new StringTokenizer(word, "({<>~").nextToken();
            members.put(
                    name,
                    new Member(
                            name,
                            word.contains("()"),
                            word.contains("{}"),
                            !word.contains("~"),
                            majorAfter(word, '>', 0),
                            majorAfter(word, '<', 99)));
        }
    }

    private static int majorAfter(String word, char sign, int fallback) {
        int at = word.indexOf(sign);
        return at < 0 ? fallback : Integer.parseInt(word, at + 1, at + 3, 10);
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
            JsString key = JsString.of(member.name);
            if (!member.existsOn(realm.run.runtime)) {
                target.target().delete(key);
            } else if (!target.target().hasOwn(key)) {
                target.lazy(member.name, () -> standIn.apply(member));
            }
        }
    }
}
