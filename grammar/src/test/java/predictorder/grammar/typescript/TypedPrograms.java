package predictorder.grammar.typescript;

import java.util.List;
import java.util.Map;
import java.util.Random;

/** Random TypeScript in which each erasable part is marked, so that the JavaScript in it is known without a parser. */
final class TypedPrograms {
    private static final char OPEN = '«';
    private static final char CLOSE = '»';

    /** S, E and T stand for a statement, an expression and a type. The first rule of each has none of them. */
    private static final Map<Character, List<String>> RULES = Map.of(
            'S',
            List.of(
                    "a = 1;",
                    "a = E;",
                    "{ let x«: T» = E; S }",
                    "«type X<u> = T;»",
                    "«interface I extends J<T> { m?<u>(a: T): T, new (): T\n readonly [k: string]: T }»",
                    "«declare const d: T;»",
                    "{ «function f(a: T): T;» function f«<u extends T = T>»(«this: T,» a«?: T», ...r«: T»)«: a is T» { S } }",
                    "{ «abstract» class C«<in out u>» extends b«<T> implements I» { «private» p«!: T»;"
                            + " «abstract q(): T;» static «override» m«<u>»()«: T» { S } } }",
                    "for (const k of (E)) if (E) { S } else { S }",
                    "try { S } catch (e«: any») { switch (E) { case (a): S } }"),
            'E',
            List.of(
                    "a",
                    "(E)«!».b",
                    "((E) «as T»)",
                    "((E) «satisfies T»)",
                    "f«<T, T>»(E)",
                    "new f«<T>»(E)",
                    "f?.«<T>»(E)",
                    "f«<T>»`x${E}<y>`",
                    "(a < b, c > d)",
                    "(a < (E) >> 1)",
                    "(a«!» / (E) / 2)",
                    "/<[/]>/.test(E)",
                    "(async «<u,>»({ p }«: T», q«: T» = E)«: T» => (E))",
                    "(a ? (b) : c => (E))",
                    "(a ? (b)«: T» => (E) : E)",
                    "({ m«<u>»(a«: T») { S }, type: E, as: 1 })"),
            'T',
            List.of(
                    "number",
                    "a.b<T>",
                    "(T)[]",
                    "(T) | (T) & (T)",
                    "[a?: T, ...b: T]",
                    "{ -readonly [k in keyof (T) as `x${T}`]+?: T }",
                    "(<u>(a: T, { b }?: T) => T)",
                    "(abstract new (...a: T) => T)",
                    "((T) extends [infer u extends string] ? T : T)",
                    "typeof import('a').b<T>",
                    "-1 | '>' /* ) */"));

    private final Random random;

    TypedPrograms(long seed) {
        random = new Random(seed);
    }

    String next() {
        return expand("S\nS\nS", 5);
    }

    private String expand(String rule, int depth) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < rule.length(); i++) {
            char c = rule.charAt(i);
            List<String> options = RULES.get(c);
            text.append(
                    options == null
                            ? c
                            : expand(options.get(depth == 0 ? 0 : random.nextInt(options.size())), depth - 1));
        }
        return text.toString();
    }

    static String typeScript(String marked) {
        return marked.replace(OPEN, ' ').replace(CLOSE, ' ');
    }

    static String javaScript(String marked) {
        char[] text = marked.toCharArray();
        boolean erases = false;
        for (int i = 0; i < text.length; i++) {
            erases |= text[i] == OPEN;
            boolean ends = text[i] == CLOSE;
            text[i] = erases && text[i] != '\n' ? ' ' : text[i];
            erases &= !ends;
        }
        return new String(text);
    }
}
