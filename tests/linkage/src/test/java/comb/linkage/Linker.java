package comb.linkage;

import static org.objectweb.asm.Opcodes.ACC_ABSTRACT;
import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_INTERFACE;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PROTECTED;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ACC_STATIC;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.H_INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.PUTSTATIC;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Resolves a class's references as a JVM would. It only reads class files, so the libraries may be
 * built for a newer Java than the one that runs it.
 */
final class Linker {
  private final ClassLoader libraries;
  private final Map<String, Optional<ClassNode>> known = new HashMap<>();
  private final Set<String> faults = new TreeSet<>();
  private ClassNode subject;

  /** A field or a method. Its signature is its name and its descriptor. */
  private record Member(ClassNode owner, String signature, int access) {}

  Linker(ClassLoader libraries) {
    this.libraries = libraries;
  }

  /** What would throw a LinkageError in these classes. */
  Set<String> faults(List<byte[]> classFiles) {
    for (byte[] classFile : classFiles) {
      subject = new ClassNode();
      Set<String> mentioned = new TreeSet<>();
      Remapper collector =
          new Remapper() {
            @Override
            public String map(String name) {
              mentioned.add(name);
              return name;
            }
          };
      new ClassReader(classFile).accept(new ClassRemapper(subject, collector), 0);
      known.put(subject.name, Optional.of(subject));
      mentioned.forEach(this::find);
      checkInheritance();
      subject.methods.forEach(method -> method.instructions.forEach(this::check));
    }
    return faults;
  }

  private void checkInheritance() {
    find(subject.superName)
        .filter(parent -> has(parent.access, ACC_FINAL | ACC_INTERFACE))
        .ifPresent(parent -> report("cannot extend", parent.name));
    subject.interfaces.stream()
        .flatMap(name -> find(name).stream())
        .filter(parent -> !has(parent.access, ACC_INTERFACE))
        .forEach(parent -> report("cannot implement", parent.name));
    List<Member> members = members(subject);
    for (Member member : members) {
      List<Member> namesakes =
          members.stream().filter(other -> other.signature.equals(member.signature)).toList();
      Member first = namesakes.get(0);
      if (first.owner == subject
          && member != first
          && member.signature.contains("(")
          && has(member.access, ACC_FINAL)
          && !has(member.access, ACC_PRIVATE | ACC_STATIC)) {
        report("overrides final", member.signature);
      }
      // A class's method wins. Only among interfaces does any default do.
      List<Member> candidates = has(first.owner.access, ACC_INTERFACE) ? namesakes : List.of(first);
      if (!has(subject.access, ACC_ABSTRACT)
          && candidates.stream().allMatch(each -> has(each.access, ACC_ABSTRACT))) {
        report("does not implement", member.signature);
      }
    }
  }

  private void check(AbstractInsnNode instruction) {
    int opcode = instruction.getOpcode();
    if (instruction instanceof FieldInsnNode field) {
      resolve(
          field.owner, field.name + " " + field.desc, opcode == GETSTATIC || opcode == PUTSTATIC);
    } else if (instruction instanceof MethodInsnNode call) {
      resolveMethod(call.owner, call.itf, call.name + call.desc, opcode == INVOKESTATIC);
    } else if (instruction instanceof InvokeDynamicInsnNode lambda) {
      // Java 8 has this instruction only for lambdas: the method that one implements, and its body.
      String implemented = Type.getReturnType(lambda.desc).getInternalName();
      resolveMethod(implemented, true, lambda.name + lambda.bsmArgs[0], false);
      Handle body = (Handle) lambda.bsmArgs[1];
      resolveMethod(
          body.getOwner(),
          body.isInterface(),
          body.getName() + body.getDesc(),
          body.getTag() == H_INVOKESTATIC);
    }
  }

  private void resolveMethod(
      String owner, boolean isInterface, String signature, boolean isStatic) {
    // An array has no class file, and a method handle takes any arguments.
    if (!owner.startsWith("[") && !owner.equals("java/lang/invoke/MethodHandle")) {
      find(owner)
          .filter(type -> has(type.access, ACC_INTERFACE) != isInterface)
          .ifPresent(type -> report("mistakes the kind of", owner));
      resolve(owner, signature, isStatic);
    }
  }

  private void resolve(String owner, String signature, boolean isStatic) {
    if (find(owner).stream()
        .flatMap(type -> members(type).stream())
        .filter(member -> member.signature.equals(signature))
        .filter(member -> !signature.startsWith("<init>") || member.owner.name.equals(owner))
        .limit(1)
        .noneMatch(member -> has(member.access, ACC_STATIC) == isStatic && isVisible(member))) {
      report("cannot resolve", owner + "." + signature);
    }
  }

  /** Within the jar, the compiler has seen to it. */
  private boolean isVisible(Member member) {
    return member.owner.name.startsWith("comb/")
        || has(member.access, ACC_PUBLIC)
        || (has(member.access, ACC_PROTECTED) && lineage(subject).contains(member.owner));
  }

  /** In the order in which a JVM searches them. */
  private List<Member> members(ClassNode type) {
    List<Member> members = new ArrayList<>();
    for (ClassNode owner : lineage(type)) {
      owner.fields.forEach(
          field -> members.add(new Member(owner, field.name + " " + field.desc, field.access)));
      owner.methods.forEach(
          method -> members.add(new Member(owner, method.name + method.desc, method.access)));
    }
    return members;
  }

  /** A type, then its superclasses, then their interfaces. */
  private List<ClassNode> lineage(ClassNode type) {
    return Stream.concat(
            Stream.of(type),
            Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream())
                .flatMap(name -> find(name).stream())
                .flatMap(parent -> lineage(parent).stream()))
        .toList();
  }

  private Optional<ClassNode> find(String name) {
    Optional<ClassNode> type = known.computeIfAbsent(name, this::read);
    if (type.isEmpty()) {
      report("cannot find", name);
    }
    return type;
  }

  private Optional<ClassNode> read(String name) {
    try (InputStream in = libraries.getResourceAsStream(name + ".class")) {
      if (in == null) {
        return Optional.empty();
      }
      ClassNode type = new ClassNode();
      new ClassReader(in).accept(type, ClassReader.SKIP_CODE);
      return Optional.of(type);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private void report(String fault, String name) {
    faults.add(subject.name + " " + fault + " " + name);
  }

  private static boolean has(int access, int flags) {
    return (access & flags) != 0;
  }
}
