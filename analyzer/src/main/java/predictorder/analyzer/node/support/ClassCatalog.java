package predictorder.analyzer.node.support;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Resources;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.Gaps;
import predictorder.analyzer.value.JsObject;
import predictorder.analyzer.value.JsString;
import predictorder.analyzer.value.Key;
import predictorder.analyzer.value.Realm;
import predictorder.analyzer.value.Unmodelled;
import predictorder.analyzer.value.Value;

/**
 * The members that the instances of one of Node's classes really have. {@code node-api/classes.txt} lists them after
 * the name of each class in brackets, in the notation of {@link ApiCatalog}. A dot marks an own property.
 */
public final class ClassCatalog implements Constant {
    private static final String LISTS = Resources.text("/node-api/classes.txt");
    private static final Map<String, ClassCatalog> LOADED = new ConcurrentHashMap<>();

    private final List<JsString> members = new ArrayList<>();
    private final Set<Key> methods = new HashSet<>();
    private final Gaps.Fields fields;

    private ClassCatalog(String owner, JsRuntime runtime) {
        int start = LISTS.indexOf("[" + owner + "]");
        int end = LISTS.indexOf('[', start + 1);
        ApiCatalog words = new ApiCatalog(
                start < 0 ? "" : LISTS.substring(start + owner.length() + 2, end < 0 ? LISTS.length() : end));
        List<JsString> own = new ArrayList<>();
        for (String name : words.names(runtime)) {
            JsString key = JsString.of(name.startsWith(".") ? name.substring(1) : name);
            members.add(key);
            if (name.startsWith(".")) {
                own.add(key);
            } else if (words.isFunction(name)) {
                methods.add(key);
            }
        }
        fields = new Gaps.Fields(own);
    }

    public static ClassCatalog of(String owner, JsRuntime runtime) {
        return LOADED.computeIfAbsent(owner + " on " + runtime.id(), absent -> new ClassCatalog(owner, runtime));
    }

    /**
     * Gives a prototype, once its modelled members are defined, all other listed ones as {@link Gaps}. The model must
     * make an instance's fields with {@code put}, since an assignment counts as the program's.
     */
    public static void complete(Realm realm, String owner, JsObject prototype) {
        ClassCatalog catalog = of(owner, realm.run.runtime);
        if (!catalog.members.isEmpty()) {
            Function<Key, @Nullable Value> standIn =
                    key -> catalog.methods.contains(key) ? Unmodelled.function(realm, owner + "." + key.toStr()) : null;
            new Gaps(realm, owner, catalog.fields, standIn).addTo(prototype, catalog.members);
        }
    }

    public boolean has(String member) {
        return members.contains(JsString.of(member));
    }
}
