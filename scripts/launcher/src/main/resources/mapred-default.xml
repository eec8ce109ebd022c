<?xml version="1.0" encoding="UTF-8"?>
<!-- Hides Hadoop's file, which mostly repeats its code's defaults, yet is parsed and copied for every task. -->
<configuration/>
