package predictorder.analyzer.browser.catalog;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.StringTokenizer;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.report.JsRuntime;
import predictorder.analyzer.report.Resources;
import predictorder.analyzer.run.state.Constant;
import predictorder.analyzer.value.JsString;

/**
 * The members that one interface has in Chromium or Firefox, from a resource in {@code browser-api}. There, a line
 * {@code # HTMLAnchorElement HTMLElement a} gives the name, the parent and the tags, and {@code +} continues it. A
 * member is {@code readOnly}, {@code writable=}, {@code method/arity} or {@code CONSTANT:value}, followed by {@code @c}
 * or {@code @f} if only Chromium or only Firefox has it.
 */
public final class ApiInterface implements Constant {
    private final List<String> heading = new ArrayList<>();
    private final Map<String, Member> members = new LinkedHashMap<>();

    /** One member. The number is the arity of a method or the value of a constant. */
    record Member(char sign, int number, JsRuntime.@Nullable Family onlyIn) {}

    // Each file is read when it is first needed.
    private static final class Globals {
        static final ApiInterface ALL = read("window").get(0);
    }

    private static final class WorkerGlobals {
        static final ApiInterface ALL = read("worker").get(0);
    }

    private static final class CssProperties {
        static final ApiInterface ALL = read("css").get(0);
    }

    private static final class Unmodelled {
        static final List<ApiInterface> ALL = read("unmodelled");
    }

    private static final class Interfaces {
        static final List<ApiInterface> ALL = read("interfaces");
        static final Map<String, ApiInterface> BY_NAME = new HashMap<>();
        static final Map<String, ApiInterface> BY_TAG = new HashMap<>();
        static final ApiInterface ANY_ELEMENT = new ApiInterface();

        static {
            ANY_ELEMENT.heading.addAll(List.of("HTMLElement", "HTMLElement"));
            for (ApiInterface each : ALL) {
                BY_NAME.put(each.name(), each);
                for (String tag : each.heading.subList(2, each.heading.size())) {
                    BY_TAG.put(tag, each);
                }
                if (each.parent().startsWith("HTML")) {
                    each.members.forEach(ANY_ELEMENT::admit);
                }
            }
        }
    }

    private ApiInterface() {}

    /** The properties of {@code window}, by name only. */
    public static ApiInterface globals() {
        return Globals.ALL;
    }

    /** The properties of a worker's global object, by name only. */
    public static ApiInterface workerGlobals() {
        return WorkerGlobals.ALL;
    }

    /** The properties of {@code element.style}, by name only. */
    public static ApiInterface cssProperties() {
        return CssProperties.ALL;
    }

    /** For a class that is modelled member by member: the further ones that the browser has. */
    public static List<JsString> unmodelledMembers(String owner, JsRuntime runtime) {
        List<JsString> names = new ArrayList<>();
        for (ApiInterface each : Unmodelled.ALL) {
            for (String name : each.name().equals(owner) ? each.names() : Set.<String>of()) {
                if (each.has(name, runtime)) {
                    names.add(JsString.of(name));
                }
            }
        }
        return names;
    }

    public static @Nullable ApiInterface named(String name) {
        return Interfaces.BY_NAME.get(name);
    }

    /** An interface that the list is known to have. */
    public static ApiInterface of(String name) {
        return Objects.requireNonNull(named(name), name);
    }

    public static ApiInterface ofTag(String tag) {
        ApiInterface listed = Interfaces.BY_TAG.get(tag);
        return listed != null ? listed : of(tag.contains("-") ? "HTMLElement" : "HTMLUnknownElement");
    }

    /** What an element of unknown kind may have beyond {@code HTMLElement}. */
    public static ApiInterface anyElement() {
        return Interfaces.ANY_ELEMENT;
    }

    public String name() {
        return heading.get(0);
    }

    public String parent() {
        return heading.get(1);
    }

    public boolean has(String name, JsRuntime runtime) {
        return member(name, runtime) != null;
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(members.keySet());
    }

    @Nullable
    Member member(String name, JsRuntime runtime) {
        Member member = members.get(name);
        return member != null && (member.onlyIn == null || member.onlyIn == runtime.family()) ? member : null;
    }

    private void admit(String name, Member member) {
        if (member.sign == '=' || !members.containsKey(name)) {
            members.put(name, member);
        }
    }

    private static List<ApiInterface> read(String file) {
        List<ApiInterface> all = new ArrayList<>();
        for (StringTokenizer lines = new StringTokenizer(Resources.text("/browser-api/" + file + ".txt"), "\n");
                lines.hasMoreTokens(); ) {
            String line = lines.nextToken();
            if (line.startsWith("#")) {
                all.add(new ApiInterface());
            }
            ApiInterface current = all.get(all.size() - 1);
            boolean isHeading = line.startsWith("#") || line.startsWith("+");
            for (StringTokenizer words = new StringTokenizer(line, " #+"); words.hasMoreTokens(); ) {
                if (isHeading) {
                    current.heading.add(words.nextToken());
                } else {
                    current.addMember(words.nextToken());
                }
            }
        }
        return all;
    }

    private void addMember(String word) {
        JsRuntime.Family onlyIn =
                word.endsWith("@c") ? JsRuntime.Family.CHROME : word.endsWith("@f") ? JsRuntime.Family.FIREFOX : null;
        int end = word.length() - (onlyIn == null ? 0 : 2);
        int sign = Math.max(word.indexOf('='), Math.max(word.indexOf('/'), word.indexOf(':')));
        int number = sign < 0 || sign + 1 == end ? 0 : Integer.parseInt(word, sign + 1, end, 10);
        members.put(
                word.substring(0, sign < 0 ? end : sign),
                new Member(sign < 0 ? ' ' : word.charAt(sign), number, onlyIn));
    }
}
