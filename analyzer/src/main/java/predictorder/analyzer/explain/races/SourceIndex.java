package predictorder.analyzer.explain.races;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import predictorder.analyzer.explain.causes.ScriptOutline;
import predictorder.analyzer.explore.history.SharedPlace;
import predictorder.analyzer.run.log.Marks;
import predictorder.analyzer.run.log.Site;
import predictorder.grammar.syntax.Expression;
import predictorder.grammar.syntax.Syntax;
import predictorder.grammar.syntax.Tree;

/** Leads from the sites of a run to the syntax of the user's scripts. */
final class SourceIndex {
    /** A node with the script that it is in. */
    record Located(ScriptOutline script, Syntax node) {}

    private final List<ScriptOutline> scripts;
    private final Map<Site, Optional<Located>> found = new HashMap<>();

    SourceIndex(List<ScriptOutline> scripts) {
        this.scripts = scripts;
    }

    /** The smallest node that covers the site. */
    @Nullable
    Located at(@Nullable Site site) {
        return site == null ? null : found.computeIfAbsent(site, this::search).orElse(null);
    }

    private Optional<Located> search(Site site) {
        for (ScriptOutline script : scripts) {
            if (script.program().source() == site.file() && covers(script.program(), site)) {
                return Optional.of(new Located(script, smallest(script.program(), site)));
            }
        }
        return Optional.empty();
    }

    private static Syntax smallest(Syntax node, Site site) {
        for (Syntax child : Tree.children(node)) {
            if (covers(child, site)) {
                return smallest(child, site);
            }
        }
        return node;
    }

    static boolean covers(Syntax node, Site site) {
        return node.start() <= site.start() && site.end() <= node.end();
    }

    /** The place as the store at that site spells it. */
    String nameOf(SharedPlace place, Site store) {
        if (place.path != null) {
            return Harm.fileName(place.path);
        }
        Located target = at(store);
        if (target == null) {
            return Marks.excerpt(store.text());
        }
        if (target.node instanceof Expression.Call call
                && call.callee() instanceof Expression.Member method
                && !call.arguments().isEmpty()) {
            String first = target.script.siteOf(call.arguments().get(0)).text();
            return Marks.excerpt(
                    place.property != null
                            ? first + "." + place.property
                            : target.script.siteOf(method.object()).text() + "[" + first + "]");
        }
        return Marks.excerpt(target.script.siteOf(target.node).text());
    }
}
