package predictorder.grammar.typescript;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import predictorder.grammar.syntax.Program;
import predictorder.grammar.typescript.ModuleOutline.Clause;
import predictorder.grammar.typescript.ModuleOutline.Entry;
import predictorder.grammar.typescript.ModuleOutline.Kind;

/**
 * Turns imports and exports into CommonJS that behaves as esbuild's does. An import becomes a {@code require} at the
 * top, each use of it reads the module again, and exports are getters on an object marked {@code __esModule}.
 */
final class CommonJsRewriter {
    static final String DEFAULT = "default$";
    static final String IMPORT_META = "meta$";

    private static final String FORWARD = """
            const forward$ = (into, from, except) => {
              if (object$(from) === from) for (const key of object$.getOwnPropertyNames(from))
                if (key !== except && !object$.prototype.hasOwnProperty.call(into, key))
                  object$.defineProperty(into, key, {
                    get: () => from[key], enumerable: object$.prototype.propertyIsEnumerable.call(from, key) });
              return into;
            };
            const namespace$ = (from) => {
              const into = from == null ? {} : object$.create(object$.getPrototypeOf(from));
              if (!from?.__esModule) object$.defineProperty(into, "default", { value: from, enumerable: true });
              return forward$(into, from);
            };
            """;

    private final Pass pass;
    private final ModuleOutline outline;
    private final Map<String, String> getters = new TreeMap<>();
    private final List<String> reexports = new ArrayList<>();
    private final List<MappedText.Piece> loads = new ArrayList<>();
    private boolean forwards;

    CommonJsRewriter(Pass pass) {
        this.pass = pass;
        this.outline = pass.outline;
    }

    List<String> exportNames() {
        return List.copyOf(getters.keySet());
    }

    List<String> reexports() {
        return List.copyOf(reexports);
    }

    void apply() {
        for (Clause clause : outline.clauses) {
            Lexeme source = clause.source();
            pass.edits.replace(clause.start(), clause.end(), "");
            if (source != null) {
                loads.add(new MappedText.Piece(clause.start(), clause.end(), load(clause, source) + ";"));
            }
        }
        getters.putAll(outline.exported);
        for (Clause clause : outline.clauses) {
            if (clause.source() == null) {
                for (Entry entry : clause.entries()) {
                    getters.put(entry.to(), pass.names.imported.getOrDefault(entry.from(), entry.from()));
                }
            }
        }
        for (Lexeme word : outline.topLevelThis) {
            if (hasExports() && !pass.edits.isBlanked(word.start())) {
                pass.edits.replace(word, "(void 0)");
            }
        }
        wrap();
    }

    private String load(Clause clause, Lexeme source) {
        String call = "require$(" + source.text() + ")";
        if (clause.kind() == Kind.EXPORT_ALL) {
            forwards = true;
            reexports.add(ConstantText.textOf(source));
            return "forward$(exports$, " + call + ", \"default\")";
        }
        String module = CompiledNames.ofModuleImportedAt(clause.start());
        StringBuilder text = new StringBuilder("var " + module + " = " + call);
        for (Entry entry : clause.entries()) {
            String value = module + "[" + ConstantText.of(entry.from()) + "]";
            boolean isNamespace = entry.from().equals(ModuleOutline.NAMESPACE);
            if (isNamespace) {
                boolean wraps = pass.options.output() != CompilerOptions.Output.COMMONJS_WITHOUT_INTEROP;
                forwards |= wraps;
                // An import keeps its name, which error messages show.
                value = clause.kind() == Kind.IMPORT ? entry.to() : module + "$namespace";
                text.append(", " + value + " = " + (wraps ? "namespace$(" + module + ")" : module));
            } else if (entry.from().equals("default")) {
                value = module + "$holder.default";
                text.append(", " + module + "$holder = " + module + "?.__esModule ? " + module + " : {default: "
                        + module + "}");
            }
            (clause.kind() == Kind.IMPORT ? pass.names.imported : getters).put(entry.to(), value);
        }
        return text.toString();
    }

    /** A module may declare its own {@code require}, so its code gets a function of its own if it does. */
    private void wrap() {
        String jsxRuntime = pass.jsxCalls.requireRuntime();
        boolean shadows = pass.names.file.declared.contains("Object");
        for (String name : Program.COMMONJS_PARAMETERS) {
            shadows |= pass.names.file.declared.contains(name);
        }
        boolean isStrict = pass.options.alwaysStrict() || startsWithUseStrict();
        StringBuilder before = new StringBuilder(isStrict ? "\"use strict\";" : "");
        if (outline.isModule || !jsxRuntime.isEmpty()) {
            before.append("const require$ = require, module$ = module, object$ = Object;");
        }
        if (outline.usesImportMeta) {
            before.append("const " + IMPORT_META + " = { dirname: __dirname, filename: __filename,"
                    + " url: require(\"node:url\").pathToFileURL(__filename).href };");
        }
        before.append(forwards ? FORWARD : "")
                .append(shadows ? "(() => {" : "")
                .append(exportsObject())
                .append(jsxRuntime);
        pass.edits.hoist(new MappedText.Piece(0, 0, before.toString()));
        loads.forEach(pass.edits::hoist);
        if (shadows) {
            pass.edits.append(pass.source.text().length(), "\n})();");
        }
    }

    private boolean startsWithUseStrict() {
        Lexeme first = pass.in.scanner.after(pass.in.scanner.startOfCode());
        return first.is("'use strict'") || first.is("\"use strict\"");
    }

    private boolean hasExports() {
        boolean exports = !getters.isEmpty();
        for (Clause clause : outline.clauses) {
            exports |= clause.kind() == Kind.EXPORT || clause.kind() == Kind.EXPORT_ALL;
        }
        return exports;
    }

    private String exportsObject() {
        if (!hasExports()) {
            return "";
        }
        StringBuilder text = new StringBuilder("const exports$ = module$.exports = object$.defineProperties({}, {");
        text.append("__esModule: { value: true }");
        getters.forEach((name, value) ->
                text.append(", [" + ConstantText.of(name) + "]: { get: () => " + value + ", enumerable: true }"));
        text.append("});");
        if (outline.hasNamelessDefaultFunction) {
            text.append("object$.defineProperty(" + DEFAULT + ", \"name\", { value: \"default\" });");
        }
        return text.toString();
    }
}
