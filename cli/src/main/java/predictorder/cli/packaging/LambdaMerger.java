package predictorder.cli.packaging;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Rewrites the jar so that our lambdas and the parser's are instances of ordinary classes. The JVM links each lambda
 * when it is first reached, in about 0.1 ms even from a class archive, and a quiz reaches hundreds because every
 * native is one. It also applies {@link RecordMethods}, {@link Concatenations}, {@link EngineNotes} and
 * {@link FinalFields}.
 */
public final class LambdaMerger {
    private static final List<String> FOLDERS =
            List.of("predictorder", "com/oracle/js/parser", "org/graalvm/collections");

    private final Map<String, ClassNode> classes = new TreeMap<>();
    private final List<MergedLambdas> merged = new ArrayList<>();
    private final Map<List<String>, MergedLambdas> open = new HashMap<>();

    private LambdaMerger() {}

    public static void main(String[] arguments) throws IOException {
        try (FileSystem jar = FileSystems.newFileSystem(Path.of(arguments[0]))) {
            List<byte[]> classFiles = new ArrayList<>();
            for (String folder : FOLDERS) {
                try (Stream<Path> files = Files.walk(jar.getPath(folder))) {
                    for (Path file : files.filter(each -> each.toString().endsWith(".class"))
                            .toList()) {
                        classFiles.add(Files.readAllBytes(file));
                    }
                }
            }
            for (Map.Entry<String, byte[]> written : merge(classFiles).entrySet()) {
                Files.write(jar.getPath(written.getKey() + ".class"), written.getValue());
            }
            PackedTexts.addTo(jar);
            ClassVersions.raiseIn(jar);
        }
    }

    /** The rewritten and the added class files, by internal name. Nested classes must come with their outer one. */
    static Map<String, byte[]> merge(List<byte[]> classFiles) {
        LambdaMerger merger = new LambdaMerger();
        for (byte[] classFile : classFiles) {
            ClassNode type = new ClassNode();
            new ClassReader(classFile).accept(type, 0);
            merger.classes.put(type.name, type);
        }
        merger.classes.values().forEach(merger::rewrite);
        Map<String, byte[]> result = new TreeMap<>();
        for (ClassNode type : merger.classes.values()) {
            ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
            type.accept(writer);
            result.put(type.name, writer.toByteArray());
        }
        merger.merged.forEach(group -> result.put(group.name, group.toClassFile()));
        return result;
    }

    private void rewrite(ClassNode type) {
        ClassNode nestHost =
                Objects.requireNonNull(classes.get(Objects.requireNonNullElse(type.nestHostClass, type.name)));
        FinalFields.dropFrom(type);
        for (MethodNode method : List.copyOf(type.methods)) {
            EngineNotes.dropFrom(type, method);
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getName().equals("metafactory")) {
                    MergedLambdas group = groupFor(nestHost, site);
                    int number = group.add((Handle) site.bsmArgs[1], (Type) site.bsmArgs[2]);
                    method.instructions.insertBefore(site, new LdcInsnNode(number));
                    method.instructions.set(
                            site,
                            new MethodInsnNode(
                                    Opcodes.INVOKESTATIC,
                                    group.name,
                                    group.factory.getName(),
                                    group.factory.getDescriptor()));
                } else if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getName().equals("makeConcatWithConstants")) {
                    method.instructions.set(site, Concatenations.writeOut(type, site));
                } else if (instruction instanceof InvokeDynamicInsnNode site) {
                    RecordMethods.writeOut(type.name, method, site);
                }
            }
        }
    }

    /** The class joins the nest, because the body of a lambda is a private method. */
    private MergedLambdas groupFor(ClassNode nestHost, InvokeDynamicInsnNode site) {
        List<String> shape = List.of(
                nestHost.name,
                site.name,
                site.bsmArgs[0].toString(),
                MergedLambdas.factoryOf(site).getDescriptor());
        MergedLambdas group = open.get(shape);
        if (group == null || group.isFull()) {
            group = new MergedLambdas(nestHost.name + "$Lambdas" + merged.size(), nestHost.name, site);
            nestHost.visitNestMember(group.name);
            merged.add(group);
            open.put(shape, group);
        }
        return group;
    }
}
