package comb.launcher.cli;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks an argument that names files to read, which -o must spare and EMR must be sent. */
@Retention(RetentionPolicy.RUNTIME)
@Target(ElementType.FIELD)
@interface InputPath {}
